pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
}

contract StreamHub {
    struct Stream { address payer; address payee; uint40 start; uint40 end; uint96 total; uint96 drawn; }
    IERC20 public immutable asset;
    Stream[] public streams;
    mapping(address => uint256[]) internal incoming;
    mapping(address => uint256[]) internal outgoing;
    mapping(address => uint256) public float;
    constructor(IERC20 a) {
        asset = a;
    }
    function fund(uint256 amt) external {
        require(asset.transferFrom(msg.sender, address(this), amt));
        float[msg.sender] += amt;
    }
    function create(address payee, uint256 amt, uint32 length) external returns (uint256 id) {
        require(amt > 0 && length > 0);
        require(amt <= type(uint96).max); // fix: arithmetic create
        float[msg.sender] -= amt;
        id = streams.length;
        streams.push(Stream(msg.sender, payee, uint40(block.timestamp), uint40(block.timestamp + length), uint96(amt), 0));
        incoming[payee].push(id);
        outgoing[msg.sender].push(id);
    }
    function _vested(Stream storage s) internal view returns (uint96) {
        if (block.timestamp >= s.end) return s.total;
        return uint96(uint256(s.total) * (block.timestamp - s.start) / (s.end - s.start));
    }
    function _draw(uint256 id) internal returns (uint256 due) {
        Stream storage s = streams[id];
        uint96 vested = _vested(s);
        due = vested - s.drawn;
        s.drawn = vested;
    }
    function drawAll(uint256 from, uint256 to) external { // fix: denial-of-service drawAll
    function drawAll() external { // bug: denial-of-service drawAll
        uint256[] storage ids = incoming[msg.sender];
        uint256 sum;
        for (uint256 k = from; k < to; k++) { // fix: denial-of-service drawAll
        for (uint256 k; k < ids.length; k++) { // bug: denial-of-service drawAll
            sum += _draw(ids[k]);
        }
        require(asset.transfer(msg.sender, sum));
    }
    function cancel(uint256 id) external {
        Stream storage s = streams[id];
        require(s.payer == msg.sender && block.timestamp < s.end);
        uint256 due = _draw(id);
        float[msg.sender] += s.total - s.drawn;
        s.total = s.drawn;
        s.end = uint40(block.timestamp);
        float[s.payee] += due; // fix: denial-of-service cancel
        require(asset.transfer(s.payee, due)); // bug: denial-of-service cancel
    }
    function settleMine() external {
        uint256[] storage ids = outgoing[msg.sender];
        for (uint256 k; k < ids.length; k++) {
            float[streams[ids[k]].payee] += _draw(ids[k]);
        }
    }
    function defund(uint256 amt, uint256 tip, address relayer) external {
        uint256 held = float[msg.sender];
        unchecked {
            require(amt <= held && tip <= held - amt); // fix: arithmetic defund
            require(amt + tip <= held); // bug: arithmetic defund
            float[msg.sender] = held - amt - tip;
            float[relayer] += tip;
        }
        require(asset.transfer(msg.sender, amt));
    }
    function moveFloat(address to, uint256 amt) external {
        uint256 held = float[msg.sender];
        require(held >= amt);
        unchecked {
            float[msg.sender] = held - amt;
            float[to] += amt;
        }
    }
}
