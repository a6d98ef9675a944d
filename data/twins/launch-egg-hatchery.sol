pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 v) external returns (bool);
    function transferFrom(address f, address to, uint256 v) external returns (bool);
}

contract DinoEgg {
    mapping(uint256 => address) public ownerOf;
    mapping(uint256 => address) public getApproved;
    mapping(address => uint256) public balanceOf;
    mapping(uint256 => uint256) public gene;
    mapping(uint256 => uint256) public ask;
    uint256 n;
    address box;
    address dev;
    IERC20 meat;

    constructor(IERC20 m, address b) {
        meat = m;
        box = b;
        dev = msg.sender;
    }

    function _can(uint256 id) private view returns (bool) {
        return ownerOf[id] == msg.sender || getApproved[id] == msg.sender;
    }

    function _mv(address f, address t, uint256 id) private {
        require(ownerOf[id] == f && t != address(0));
        delete getApproved[id];
        delete ask[id];
        if (f != address(0)) balanceOf[f]--;
        balanceOf[t]++;
        ownerOf[id] = t;
    }

    function hatch(address to, uint256 g) external returns (uint256) {
        require(msg.sender == box); // fix: access-control hatch
        require(box != address(0)); // bug: access-control hatch
        gene[++n] = g;
        _mv(address(0), to, n);
        return n;
    }

    function approve(address to, uint256 id) external {
        require(ownerOf[id] == msg.sender); // fix: access-control approve
        require(ownerOf[id] != to); // bug: access-control approve
        getApproved[id] = to;
    }

    function transferFrom(address f, address t, uint256 id) external {
        require(_can(id));
        _mv(f, t, id);
    }

    function batchMove(address f, address t, uint256[] calldata ids) external {
        require(_can(ids[0]));
        for (uint256 i; i < ids.length; i++) {
            require(_can(ids[i])); // fix: access-control batchMove
            _mv(f, t, ids[i]);
        }
    }

    function hang(uint256 id, uint256 p) external {
        require(_can(id)); // fix: access-control hang
        require(p > 0);
        ask[id] = p;
    }

    function snap(uint256 id, uint256 most) external {
        uint256 p = ask[id];
        require(p > 0 && p <= most);
        address s = ownerOf[id];
        _mv(s, msg.sender, id);
        require(meat.transferFrom(msg.sender, dev, p / 20));
        require(meat.transferFrom(msg.sender, s, p - p / 20));
    }

    function mate(uint256 a, uint256 b) external {
        require(a != b && ownerOf[a] == msg.sender && ownerOf[b] == msg.sender);
        require(meat.transferFrom(msg.sender, address(0xdead), 3000e18));
        gene[++n] = (gene[a] + gene[b]) / 2;
        _mv(address(0), msg.sender, n);
    }

    function setFree(uint256 id) external {
        require(_can(id));
        _mv(ownerOf[id], address(0xdead), id);
        meat.transfer(msg.sender, 100e18);
    }
}
