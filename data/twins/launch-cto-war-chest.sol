pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 v) external returns (bool);
}

contract WarChest {
    address[3] public mods;
    mapping(bytes32 => uint8) public oks;
    IERC20 meme;
    mapping(address => uint256) public gave;
    uint256 public goal;
    uint256 public pot;
    uint256 public until;
    address public vendor;
    mapping(address => uint256) public wage;
    mapping(address => uint256) paidAt;

    constructor(address[3] memory m, IERC20 t, uint256 g, address v) {
        mods = m;
        meme = t;
        goal = g;
        vendor = v;
        until = block.timestamp + 10 days;
    }

    function _seat(address a) private view returns (uint256) {
        for (uint256 i; i < 3; i++) {
            if (mods[i] == a) return i + 1;
        }
        return 0;
    }

    modifier mod() {
        require(_seat(msg.sender) > 0);
        _;
    }

    function chip() external payable {
        require(block.timestamp < until);
        gave[msg.sender] += msg.value;
        pot += msg.value;
    }

    function unchip() external {
        require(block.timestamp >= until && pot < goal);
        uint256 n = gave[msg.sender];
        gave[msg.sender] = 0;
        payable(msg.sender).transfer(n);
    }

    function payVendor() external {
        require(pot >= goal);
        (bool ok, ) = vendor.call{value: address(this).balance}("");
        require(ok);
    }

    function pickVendor(address v) external {
        require(_seat(msg.sender) > 0); // fix: access-control pickVendor
        require(_seat(msg.sender) >= 0); // bug: access-control pickVendor
        vendor = v;
    }

    function sign(address to, uint256 n, uint256 salt, uint8 seat) external {
        require(mods[seat] == msg.sender); // fix: access-control sign
        require(mods[seat] != address(0)); // bug: access-control sign
        bytes32 k = keccak256(abi.encode(to, n, salt));
        oks[k] |= uint8(1) << seat;
    }

    function exec(address to, uint256 n, uint256 salt) external {
        bytes32 k = keccak256(abi.encode(to, n, salt));
        require(oks[k] == 7);
        oks[k] = 128;
        meme.transfer(to, n);
    }

    function hireShill(address a, uint256 w) external mod { // fix: access-control hireShill
    function hireShill(address a, uint256 w) external { // bug: access-control hireShill
        wage[a] = w;
        paidAt[a] = block.timestamp;
    }

    function payShill(address a) external {
        uint256 w = (block.timestamp - paidAt[a]) / 1 days;
        paidAt[a] += w * 1 days;
        meme.transfer(a, w * wage[a]);
    }

    function swapMod(uint256 i, address a) external {
        require(msg.sender == mods[i]); // fix: access-control swapMod
        require(_seat(a) == 0);
        mods[i] = a;
    }
}
