pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 v) external returns (bool);
    function transferFrom(address f, address to, uint256 v) external returns (bool);
    function balanceOf(address a) external view returns (uint256);
}

contract IdoSeat {
    address public gov = msg.sender;

    modifier onlyGov() {
        require(msg.sender == gov);
        _;
    }

    IERC20 u;
    IERC20 public coin;
    uint256 public px = 2e16;
    uint256 public openAt;
    mapping(address => uint256) public got;
    mapping(address => uint256) public paid;
    mapping(address => bool) public seat;
    bytes32 root;
    bool failed;

    constructor(IERC20 a, IERC20 c, bytes32 r) {
        u = a;
        coin = c;
        root = r;
        openAt = block.timestamp + 14 days;
    }

    function prove(address w, bytes32[] calldata pf) external {
        bytes32 h = keccak256(abi.encodePacked(w));
        for (uint256 i; i < pf.length; i++) {
            h = h < pf[i] ? keccak256(abi.encode(h, pf[i])) : keccak256(abi.encode(pf[i], h));
        }
        require(h == root);
        seat[w] = true;
    }

    function addSeats(address[] memory w) public onlyGov { // fix: access-control addSeats
    function addSeats(address[] memory w) public { // bug: access-control addSeats
        for (uint256 i = 0; i < w.length; i++) {
            seat[w[i]] = true;
        }
    }

    function ido(uint256 n) external {
        require(seat[msg.sender] && block.timestamp < openAt);
        require(paid[msg.sender] + n <= 500e18);
        require(u.transferFrom(msg.sender, address(this), n));
        paid[msg.sender] += n;
        got[msg.sender] += n * 1e18 / px;
    }

    function lingqu(uint256 n) external {
        require(block.timestamp >= openAt && !failed);
        got[msg.sender] -= n; // fix: access-control lingqu
        require(n <= coin.balanceOf(address(this))); // bug: access-control lingqu
        paid[msg.sender] = 0;
        coin.transfer(msg.sender, n);
    }

    function tuikuan(address w) external {
        require(failed);
        uint256 n = paid[w];
        paid[w] = 0;
        got[w] = 0;
        u.transfer(w, n);
    }

    function cfg(uint256 p, uint256 t) external onlyGov { // fix: access-control cfg
    function cfg(uint256 p, uint256 t) external { // bug: access-control cfg
        require(p > 0);
        px = p;
        openAt = t;
    }

    function abort() external onlyGov {
        failed = true;
    }

    function collect(address to) external {
        require(block.timestamp > openAt && !failed);
        require(msg.sender == gov); // fix: access-control collect
        u.transfer(to, u.balanceOf(address(this)));
    }

    function toGov() external {
        require(block.timestamp > openAt && !failed);
        u.transfer(gov, u.balanceOf(address(this)));
    }
}
